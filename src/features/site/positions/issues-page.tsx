import { agenda } from "#campaign/agenda.ts";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { IssueCards } from "#widgets/content/issue-cards.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { SignUpBand } from "#widgets/content/sign-up-band.tsx";

export function IssuesPage() {
  return (
    <>
      <PageMeta title={agenda.title} description={agenda.intro} />
      <PageHero eyebrow="Issues" title={agenda.title}>
        {agenda.intro}
      </PageHero>
      <div className="column grid grid-cols-1 gap-8 py-10 md:py-20">
        <IssueCards heading="h2" />
        <p>
          <ArrowLink to="/projects">See the policy platform</ArrowLink>
        </p>
      </div>
      <SignUpBand />
    </>
  );
}
