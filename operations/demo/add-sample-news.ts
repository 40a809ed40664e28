import { type Kysely, sql } from "kysely";
import { sampleNews } from "#campaign/sample-news.ts";

export async function addSampleNews(database: Kysely<unknown>): Promise<void> {
  for (const { title, outlet, quote, url, date } of sampleNews) {
    await sql`
      insert into public.news_articles (
        title, publication_name, featured_quote, url, published_date, created_by
      )
      values (${title}, ${`${outlet} (sample)`}, ${quote}, ${url}, ${date}::text::date, null)
    `.execute(database);
  }
}
