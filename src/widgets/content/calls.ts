import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";

export type Article = Record<
  "id" | "title" | "publication_name" | "featured_quote" | "url",
  string
> & {
  published_date: string | null;
};

/** The first part of the key of every query for articles. */
export const NEWS = "news";

export const FEATURED_ARTICLES = 6;

const ORDER = "published_date.desc.nullslast,created_at.desc";

const LATEST = `/rest/v1/news_articles?order=${ORDER}&limit=${FEATURED_ARTICLES}`;

export function useNews(): UseQueryResult<Article[]> {
  return useQuery({
    queryKey: [NEWS],
    networkMode: "always",
    async queryFn() {
      const reply = await callAsVisitor<Article[]>(siteServer, LATEST);
      if (reply.status !== "done") throw new Error("The news could not be fetched.");
      return reply.value;
    },
  });
}
