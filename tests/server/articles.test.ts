import { beforeAll, expect, test } from "vitest";
import { checkArticle } from "#domain/content/article.ts";
import { caughtUp, clashes } from "#domain/content/article-edit.ts";
import { apiClient, newStaffMember, newSupporter } from "../support/people.ts";

const WORDS = {
  title: "A <b>story</b>",
  url: "https://news.example/story?page=2",
  publication_name: "The Ledger",
  featured_quote: "Well said.",
};

let staff;

beforeAll(async () => {
  staff = await newStaffMember();
});

const save = (article_id, changes = {}) =>
  staff.api.rpc("save_article", { ...WORDS, ...changes, article_id });

const insert = (changes = {}) => staff.api.from("news_articles").insert({ ...WORDS, ...changes });

async function onTheSite(id) {
  return (await (await apiClient(staff.campaign)).from("news_articles").select().eq("id", id)).data;
}

test("an article is added once, edited and removed, and a visitor sees each", async () => {
  const id = crypto.randomUUID();
  const dated = { published_date: "2026-07-04" };
  await Promise.all([save(id, dated).throwOnError(), save(id, dated).throwOnError()]);
  expect(await onTheSite(id)).toMatchObject([{ ...WORDS, ...dated, created_by: staff.id }]);

  await save(id, { title: "Corrected" }).throwOnError();
  expect(await onTheSite(id)).toMatchObject([{ title: "Corrected", published_date: null }]);
  await staff.api.rpc("remove_article", { article_id: id }).throwOnError();
  expect(await onTheSite(id)).toEqual([]);
});

/** An article that was opened as `WORDS`, and that a colleague has saved since. */
async function overtaken(theirs) {
  const id = crypto.randomUUID();
  await save(id, { seen: {} }).throwOnError();
  await save(id, { ...theirs, seen: WORDS }).throwOnError();
  return id;
}

test("two colleagues' edits to different fields both stand, also after a retry", async () => {
  const theirs = { title: "Theirs", published_date: "2026-07-04" };
  const id = await overtaken(theirs);
  const mine = { featured_quote: "Mine", seen: WORDS };
  for (const _try of [1, 2]) await save(id, mine).throwOnError();
  expect(await onTheSite(id)).toMatchObject([{ ...theirs, featured_quote: "Mine" }]);
});

test("an edit to a field that a colleague has changed is refused whole, until it has seen theirs", async () => {
  const id = await overtaken({ title: "Theirs" });
  const mine = { title: "Mine", featured_quote: "Mine too" };
  for (const seen of [WORDS, {}])
    expect((await save(id, { ...mine, seen })).error.code).toBe("PT409");
  expect(await onTheSite(id)).toMatchObject([{ ...WORDS, title: "Theirs" }]);

  await save(id, { ...mine, seen: { ...WORDS, title: "Theirs" } }).throwOnError();
  expect(await onTheSite(id)).toMatchObject([mine]);
});

test("a save without `seen` replaces no colleague's words, whoever saved last", async () => {
  const id = await overtaken({});
  const colleague = await newStaffMember();
  const theirs = { ...WORDS, title: "Theirs", article_id: id };
  expect((await colleague.api.rpc("save_article", theirs)).error?.message).toMatch(/`seen`/);

  await colleague.api.rpc("save_article", { ...theirs, seen: WORDS }).throwOnError();
  await save(id, { featured_quote: "Mine", seen: WORDS }).throwOnError();
  expect((await save(id, { title: "Mine" })).error?.code).toBe("PT409");
  expect(await onTheSite(id)).toMatchObject([{ title: "Theirs", featured_quote: "Mine" }]);
});

test("an edit does not bring back an article that a colleague has removed", async () => {
  const id = await overtaken({});
  await staff.api.rpc("remove_article", { article_id: id }).throwOnError();
  expect((await save(id, { title: "Mine", seen: WORDS })).error.message).toMatch(/removed/);
  expect(await onTheSite(id)).toEqual([]);
});

test("the form takes a colleague's other changes, and points out only those that clash", () => {
  const seen = { ...WORDS, published_date: "" };
  const stored = { ...seen, title: "Theirs", publication_name: "The Sun", featured_quote: "Same" };
  const form = caughtUp({ ...seen, title: "Mine", featured_quote: "Same", seen }, stored);
  expect(form).toMatchObject({ title: "Mine", publication_name: "The Sun" });
  expect(clashes(form, stored)).toEqual(["title"]);
});

test("staff can insert through the table API, but not in another's name", async () => {
  const id = crypto.randomUUID();
  await insert({ id, published_date: null, created_by: staff.id }).throwOnError();
  expect(await onTheSite(id)).toMatchObject([WORDS]);
  expect((await insert({ created_by: (await newSupporter()).id })).error.code).toBe("42501");
});

test.for([
  [{ url: "javascript:alert(1)" }, /whole web address/],
  [{ url: "//news.example/story" }, /whole web address/],
  [{ url: "/about" }, /whole web address/],
  [{ url: "https://" }, /whole web address/],
  [{ url: "https://news.example/a story" }, /whole web address/],
  [{ url: "" }, /^URL is required/],
  [{ title: " \u200b" }, /^Title is required/],
  [{ publication_name: "" }, /^Publication name is required/],
  [{ featured_quote: "😀".repeat(1001) }, /^Featured quote is too long: 1001 characters/],
  [{ published_date: "0026-07-04" }, /from 1900 to 2099/],
])("bad article %# is refused alike by the form, the RPC and the table", async ([bad, cause]) => {
  const [message] = Object.values(checkArticle({ ...WORDS, published_date: "", ...bad }).errors);
  expect(message).toMatch(cause);
  for (const reply of [await save(crypto.randomUUID(), bad), await insert(bad)]) {
    expect(reply).toMatchObject({ status: 400, error: { message } });
  }
});

test("an edit may leave a sample's link to this site as it is", async () => {
  const [{ id, ...seen }] = await staff.campaign.query(`
    insert into public.news_articles (title, publication_name, featured_quote, url)
    values ('Sample', 'Sample', 'Sample', '/about')
    returning id, title, publication_name, featured_quote, url`);
  expect(checkArticle({ ...WORDS, published_date: "", url: "/about" }, "/about").ok).toBe(true);
  expect((await save(id, { url: "/about", seen })).error).toBeNull();
});
