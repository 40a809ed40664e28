import { Plus } from "lucide-react";
import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { type Article, FEATURED_ARTICLES, NEWS } from "#widgets/content/calls.ts";
import { OutsideLink } from "#widgets/content/outside-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { ArticleDialog } from "./article-dialog.tsx";
import { removeArticle, useArticles } from "./calls.ts";

function Headline({ article }: { article: Article }) {
  const link = (
    <OutsideLink href={article.url} className="underline decoration-edge underline-offset-4">
      {article.title}
    </OutsideLink>
  );
  return <Named name={link}>{article.publication_name}</Named>;
}

export function ArticlesPage() {
  const { query, rows, paging } = useArticles();
  const [editing, setEditing] = useState<{ article?: Article } | null>(null);
  const [removing, setRemoving] = useState<Article | null>(null);
  const action = useServerAction(NEWS);
  const toast = useToast();
  const featured = paging.page === 0 ? rows.slice(0, FEATURED_ARTICLES) : [];

  function remove({ id }: Article) {
    setRemoving(null);
    action.mutateAsync(removeArticle(id)).then(
      () => toast({ title: "Article Removed" }),
      ({ message }: Error) =>
        toast({ title: "Failed to remove article", description: message, tone: "alert" }),
    );
  }

  const columns: Column<Article>[] = [
    { header: "Article", cell: (article) => <Headline article={article} /> },
    {
      header: "Published",
      cell: ({ published_date }) => (
        <span className="whitespace-nowrap">
          {published_date ? formatDate(published_date) : "No date"}
        </span>
      ),
    },
    {
      header: "Home page",
      cell: (article) =>
        featured.includes(article) ? <Badge tone="good">Shown</Badge> : <Badge>Hidden</Badge>,
    },
    {
      header: "Actions",
      kind: "controls",
      cell: (article) => (
        <div className="flex gap-2 max-md:mt-1 md:justify-end">
          <Button aria-label={`Edit ${article.title}`} onClick={() => setEditing({ article })}>
            Edit
          </Button>
          <Button aria-label={`Remove ${article.title}`} onClick={() => setRemoving(article)}>
            Remove
          </Button>
        </div>
      ),
    },
  ];

  return (
    <StaffPage
      title="Articles"
      about={`The home page shows the ${FEATURED_ARTICLES} latest. Those with no date come last.`}
      actions={
        <Button variant="primary" onClick={() => setEditing({})}>
          <Plus className="size-5" />
          Add Article
        </Button>
      }
    >
      <Card>
        <Answer
          query={query}
          failure="Failed to load articles"
          empty="No articles yet. The home page has no news section until you add one."
        >
          {() => <Table label="Articles" columns={columns} rows={rows} keyOf={({ id }) => id} />}
        </Answer>
        <Pager {...paging} />
      </Card>
      {editing && <ArticleDialog article={editing.article} onClose={() => setEditing(null)} />}
      {removing && (
        <ConfirmDialog
          title="Remove this article?"
          description={`“${removing.title}” will leave the public site.`}
          confirm="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </StaffPage>
  );
}
