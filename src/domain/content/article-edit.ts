import { type ArticleForm, emptyArticleForm } from "./article.ts";

/** `seen` is the article as the editor began from it, and is empty for a new one. */
export type ArticleEdit = ArticleForm & { seen?: Partial<ArticleForm> };

const FIELDS = Object.keys(emptyArticleForm) as Array<keyof ArticleForm>;

/** The same edit, with a colleague's changes to the fields that it has left alone. */
export function caughtUp<Edit extends ArticleEdit>(edit: Edit, stored: ArticleForm): Edit {
  const leftAlone = FIELDS.filter((field) => edit[field] === edit.seen?.[field]);
  const theirs = Object.fromEntries(leftAlone.map((field) => [field, stored[field]]));
  return { ...edit, ...theirs, seen: { ...edit.seen, ...theirs } };
}

/** The fields that both have changed, and differently. `save_article` refuses these. */
export function clashes(edit: ArticleEdit, stored: ArticleForm): Array<keyof ArticleForm> {
  return FIELDS.filter(
    (field) => new Set([edit[field], edit.seen?.[field] ?? "", stored[field]]).size === 3,
  );
}
