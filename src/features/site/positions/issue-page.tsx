import type { ComponentType } from "react";
import { Navigate, useParams } from "react-router-dom";
import { positions } from "#campaign/agenda.ts";
import { findIssue, issues } from "#campaign/issues.ts";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { BackLink } from "#widgets/content/back-link.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { Prose } from "#widgets/content/prose.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";

type IssuePageProps = { petition: ComponentType<{ issueId: string; issueTitle: string }> };

export function IssuePage({ petition: Petition }: IssuePageProps) {
  const issue = findIssue(useParams().issueId);
  if (!issue) return <Navigate to="/issues" replace />;

  const { description, policies } = positions[issue.id];
  const next = issues[(issues.indexOf(issue) + 1) % issues.length];
  return (
    <>
      <PageMeta title={issue.title} description={issue.subtitle} />
      <PageHero eyebrow={<BackLink to="/issues">All issues</BackLink>} title={issue.title}>
        {issue.subtitle}
      </PageHero>
      <div
        className="column grid grid-cols-1 items-center gap-8 py-10 md:py-20
          lg:grid-cols-2 lg:gap-16"
      >
        <img
          src={issue.image}
          alt=""
          fetchPriority="high"
          className="aspect-[16/10] w-full rounded-3xl object-cover"
        />
        <Prose text={description} />
      </div>
      <SiteSection title="Key Policies" className="bg-sunken">
        <ul className="grid grid-cols-1 gap-x-16 gap-y-10 md:grid-cols-2">
          {policies.map((policy) => (
            <li key={policy.title} className="border-accent border-t-4 pt-4">
              <h3 className="headline mb-2 text-2xl">{policy.title}</h3>
              <p className="text-lg text-muted">{policy.description}</p>
            </li>
          ))}
        </ul>
      </SiteSection>
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-8 px-3 py-14 md:py-20">
        <Petition issueId={issue.id} issueTitle={issue.title} />
        {next && (
          <p className="text-center">
            <ArrowLink to={`/issues/${next.id}`}>Next: {next.title}</ArrowLink>
          </p>
        )}
      </div>
    </>
  );
}
