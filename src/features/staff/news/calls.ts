import type { UseQueryResult } from "@tanstack/react-query";
import type { Call } from "#backend/calls.ts";
import type { ArticleForm } from "#domain/content/article.ts";
import { type Article, NEWS } from "#widgets/content/calls.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

const COLUMNS = "id, title, url, publication_name, featured_quote, published_date";

/** In the order of the home page. */
export function useArticles(): ServerPage<Article> {
  return useServerPage(
    [NEWS, "all"],
    ({ first, last }) =>
      (client) =>
        client
          .from("news_articles")
          .select(COLUMNS)
          .order("published_date", { ascending: false, nullsFirst: false })
          .order("created_at", { ascending: false })
          .range(first, last)
          .retry(false),
  );
}

/** As the server has it now: one article, or none. */
export function useStoredArticle(id: string): UseQueryResult<Article[]> {
  return useServerQuery([NEWS, "one", id], (client) =>
    client.from("news_articles").select(COLUMNS).eq("id", id).retry(false),
  );
}

export function saveArticle(
  id: string,
  { published_date, ...words }: ArticleForm,
  seen: Partial<ArticleForm>,
): Call<unknown> {
  const row = { ...words, article_id: id, published_date: published_date || undefined };
  return (client) =>
    client.rpc("save_article", {
      ...row,
      seen: { ...seen, published_date: seen.published_date || undefined },
    });
}

export function removeArticle(id: string): Call<unknown> {
  return (client) => client.rpc("remove_article", { article_id: id });
}
