import { Link } from "react-router-dom";
import { publishedOn } from "#domain/content/prose.ts";
import { Loading } from "#ui/loading.tsx";
import { type Article, useNews } from "#widgets/content/calls.ts";
import { OutsideLink } from "#widgets/content/outside-link.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";

const CARD_LINK = "decoration-1 underline-offset-4 after:absolute after:inset-0 hover:underline";

function ArticleCard({ article }: { article: Article }) {
  const { title, publication_name, featured_quote, url, published_date } = article;
  return (
    <li className="panel relative flex flex-col gap-3 p-6">
      <p className="eyebrow">{publication_name}</p>
      <h3 className="headline text-2xl">
        {url.startsWith("/") ? (
          <Link to={url} className={CARD_LINK}>
            {title}
          </Link>
        ) : (
          <OutsideLink href={url} className={CARD_LINK}>
            {title}
          </OutsideLink>
        )}
      </h3>
      <blockquote className="flex-1 text-lg text-muted">“{featured_quote}”</blockquote>
      {published_date && <p className="text-muted text-sm">{publishedOn(published_date)}</p>}
    </li>
  );
}

export function NewsSection() {
  const { data: articles, isPending } = useNews();
  if (!isPending && !articles?.length) return null;
  return (
    <SiteSection title="In the News" className="noscript:hidden bg-sunken">
      {articles ? (
        <ul className="grid grid-cols-1 gap-6 md:grid-cols-3">
          {articles.map((article) => (
            <ArticleCard key={article.id} article={article} />
          ))}
        </ul>
      ) : (
        <Loading label="Loading news..." />
      )}
    </SiteSection>
  );
}
