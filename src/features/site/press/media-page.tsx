import { ExternalLink } from "lucide-react";
import { interview, mediaPage, pressRelease, statement } from "#campaign/media.ts";
import { Button } from "#ui/button.tsx";
import { FormSection } from "#widgets/content/form-section.tsx";
import { MediaCard } from "#widgets/content/media-card.tsx";
import { OutsideLink } from "#widgets/content/outside-link.tsx";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { PressForm } from "#widgets/inbox/site-forms.tsx";
import { PdfLink } from "./pdf-link.tsx";

export function MediaPage() {
  return (
    <>
      <PageMeta title={mediaPage.title} description={mediaPage.intro} />
      <PageHero eyebrow={mediaPage.title} title={mediaPage.headline}>
        {mediaPage.intro}
      </PageHero>
      <PageBody>
        <div className="grid grid-cols-1 gap-6">
          <MediaCard item={statement} heading="h2">
            <Button asChild>
              <OutsideLink href={statement.coverageUrl}>
                <ExternalLink className="size-5" />
                News coverage
              </OutsideLink>
            </Button>
          </MediaCard>
          <MediaCard item={pressRelease} heading="h2">
            <PdfLink />
          </MediaCard>
          <MediaCard item={interview} heading="h2" />
        </div>
        <FormSection title="Media Contact Form" text={mediaPage.contact}>
          <PressForm />
        </FormSection>
      </PageBody>
    </>
  );
}
