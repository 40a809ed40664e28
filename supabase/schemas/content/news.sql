create table public.news_articles (
  id uuid primary key default gen_random_uuid(),
  title text not null check (char_length(title) between 1 and 200),
  publication_name text not null check (char_length(publication_name) between 1 and 120),
  featured_quote text not null check (char_length(featured_quote) between 1 and 1000),
  -- It becomes a link on the home page: a web address, or a path of this site.
  url text not null check (url ~ '^(https?://|/[^/\\])\S*$' and char_length(url) <= 2000),
  published_date date,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  -- Null once a second person has changed it, or where that is not known: see save_article.
  sole_author uuid default auth.uid()
);

create index on public.news_articles (created_by);

alter table public.news_articles enable row level security;
grant all on public.news_articles to service_role;
grant select on public.news_articles to anon, authenticated;

create policy "the news is public"
on public.news_articles
for select to anon, authenticated
using (true);

grant insert (id, title, url, featured_quote, publication_name, published_date, created_by)
on public.news_articles to authenticated;

create policy "staff add articles in their own name"
on public.news_articles
for insert to authenticated
with check ((select private.can('content.edit')) and created_by = (select auth.uid()));
