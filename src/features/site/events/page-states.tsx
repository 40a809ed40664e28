import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";

export function PageLoading() {
  return (
    <div className="min-h-dvh">
      <Loading />
    </div>
  );
}

export function PageFailed({ title, query }: { title: string; query: UseQueryResult }) {
  return (
    <NarrowPage title={title} intro={query.error?.message}>
      <title>{title}</title>
      <Button variant="primary" onClick={() => query.refetch()}>
        Try again
      </Button>
    </NarrowPage>
  );
}

export function PageMissing({ title, children }: { title: string; children: ReactNode }) {
  return (
    <NarrowPage title={title} intro={children}>
      <title>{title}</title>
      <meta name="robots" content="noindex" />
      <Button asChild variant="primary">
        <Link to="/events">See what is coming</Link>
      </Button>
    </NarrowPage>
  );
}
