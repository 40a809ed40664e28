-- Staff add, change and remove the news.

-- As src/domain/content/article.ts. Only the server's own rows, such as the samples, link to a path of
-- this site, and an edit may leave such a link as it is.
create function private.check_article()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not private.can('content.edit') then
    return new;
  end if;

  call private.check_text('Title', new.title, 200, true);
  call private.check_text('URL', new.url, 2000, true);
  call private.check_text('Publication name', new.publication_name, 120, true);
  call private.check_text('Featured quote', new.featured_quote, 1000, true);
  if new.url is distinct from old.url and new.url !~ '^https?://[^\s/\\?#]\S*$' then
    raise sqlstate 'PT400' using message =
      'The URL must be a whole web address, starting with https:// or http://.';
  elsif new.published_date not between '1900-01-01' and '2099-12-31' then
    raise sqlstate 'PT400' using message = 'The published date must be a whole date, from 1900 to 2099.';
  end if;
  return new;
end;
$$;

create trigger check_article
before insert or update of title, url, featured_quote, publication_name, published_date
on public.news_articles
for each row execute function private.check_article();

-- The browser makes a new article's id, so that a retry stores one. `seen` is the article as the editor
-- began from it, and `{}` for a new one: only the fields that differ from it are written, and none if a
-- colleague has changed one of those too. Without it, only an article's sole author can replace its words.
create function public.save_article(
  article_id uuid,
  title text,
  url text,
  publication_name text,
  featured_quote text,
  published_date date default null,
  seen jsonb default null
)
returns void
language plpgsql
security definer
set search_path = ''
as $$
#variable_conflict use_variable
declare
  stored public.news_articles;
  changes jsonb;
  clash text := 'This article has been changed since you began.';
begin
  perform private.require_permission('content.edit');
  if article_id is null then
    raise sqlstate 'PT400' using message = 'An article needs an id.';
  end if;
  perform pg_advisory_xact_lock(hashtextextended('article ' || article_id, 0));

  select * into stored from public.news_articles where id = article_id for update;
  if not found and seen <> '{}' then
    raise sqlstate 'PT409' using message = 'This article has been removed since you began.';
  elsif not found then
    insert into public.news_articles (id, title, url, publication_name, featured_quote, published_date)
    values (article_id, title, url, publication_name, featured_quote, published_date);
    return;
  end if;

  if seen is null and stored.sole_author = auth.uid() then
    seen := to_jsonb(stored);
  elsif seen is null then
    seen := '{}';
    clash := 'This could replace a colleague''s words. Update the app, or in a script pass `seen`: '
      'the article as you read it.';
  end if;
  select coalesce(jsonb_object_agg(key, value), '{}')
  into changes
  from jsonb_each_text(jsonb_build_object(
    'title', title, 'url', url, 'publication_name', publication_name,
    'featured_quote', featured_quote, 'published_date', published_date
  ))
  where value is distinct from seen ->> key
    and value is distinct from to_jsonb(stored) ->> key;

  if exists (
    select from jsonb_object_keys(changes) as key where to_jsonb(stored) ->> key is distinct from seen ->> key
  ) then
    raise sqlstate 'PT409' using message = clash;
  elsif changes <> '{}' and stored.sole_author <> auth.uid() then
    stored.sole_author := null;
  end if;

  stored := jsonb_populate_record(stored, changes);
  update public.news_articles
  set (title, url, publication_name, featured_quote, published_date, sole_author) = (
    stored.title, stored.url, stored.publication_name, stored.featured_quote, stored.published_date,
    stored.sole_author
  )
  where id = article_id;
end;
$$;

create function public.remove_article(article_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('content.edit');
  delete from public.news_articles where id = article_id;
end;
$$;

grant execute on function public.save_article, public.remove_article to authenticated;
