import { useState } from "react";
import { type ArticleForm, emptyArticleForm } from "#domain/content/article.ts";
import { type ArticleEdit, caughtUp, clashes } from "#domain/content/article-edit.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import type { Article } from "#widgets/content/calls.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useStoredArticle } from "./calls.ts";

/** `key` is the article's id, kept with the draft so that a retry after a reload adds it once. */
type Writing = ArticleEdit & { key: string };

function toForm({ id, published_date, ...words }: Article): ArticleForm {
  return { ...words, published_date: published_date ?? "" };
}

function begin(article: Article | undefined): Writing {
  if (!article) return { ...emptyArticleForm, key: crypto.randomUUID() };
  return { ...toForm(article), key: article.id, seen: toForm(article) };
}

export type ArticleDraft = ReturnType<typeof useArticleDraft>;

/** What is typed, kept on this device, beside what colleagues have saved meanwhile. */
export function useArticleDraft(article: Article | undefined) {
  const draft = useDraft<Writing>(draftKey("article", article?.id ?? "new"));
  const [untouched] = useState(() => begin(article));
  const writing = draft.value ?? untouched;
  const query = useStoredArticle(writing.key);
  // An answer from an earlier opening can be older than the list.
  const rows = query.isFetchedAfterMount ? query.data : undefined;
  const stored = rows?.[0] && toForm(rows[0]);
  const form = stored ? caughtUp(writing, stored) : writing;

  return {
    form,
    stored,
    isRead: draft.value !== undefined,
    isChanged: !!draft.value,
    isRemoved: rows?.length === 0 && Object.keys(form.seen ?? {}).length > 0,
    clashing: stored ? clashes(form, stored) : [],
    change: (changes: Partial<Writing>) => draft.change({ ...form, ...changes }),
    discard: () => draft.change(null),
  };
}
