import { CircleCheck } from "lucide-react";
import { Link } from "react-router-dom";
import { about } from "#campaign/about.ts";
import { projects } from "#campaign/projects.ts";
import { Button } from "#ui/button.tsx";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";

export function ProjectsPage() {
  return (
    <>
      <PageMeta title={projects.title} description={projects.intro} />
      <PageHero title={projects.title}>{projects.intro}</PageHero>
      <ol className="column grid grid-cols-1 gap-6 py-10 md:grid-cols-2 md:py-20">
        {projects.initiatives.map(({ title, text, measure }, position) => (
          <li key={title} className="panel flex flex-col gap-3 p-6 lg:p-8">
            <p className="eyebrow">Initiative {position + 1}</p>
            <h2 className="headline text-2xl lg:text-3xl">{title}</h2>
            <p className="flex-1 text-lg text-muted">{text}</p>
            <p className="flex gap-2 border-line border-t pt-4 font-bold">
              <CircleCheck className="text-good" />
              {measure}
            </p>
          </li>
        ))}
      </ol>
      <SiteSection title={projects.closing.title} className="bg-sunken">
        <p className="-mt-4 mb-6 text-lg text-muted md:-mt-8">{projects.closing.text}</p>
        <div className="flex flex-wrap gap-x-8 gap-y-3">
          <Button asChild variant="primary">
            <Link to="/contact">Send us your idea</Link>
          </Button>
          <ArrowLink to="/about">{about.title}</ArrowLink>
        </div>
      </SiteSection>
    </>
  );
}
