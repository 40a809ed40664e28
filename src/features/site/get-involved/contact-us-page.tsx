import { contactPage } from "#campaign/involvement.ts";
import { FormSection } from "#widgets/content/form-section.tsx";
import { HowToReachUs } from "#widgets/content/how-to-reach-us.tsx";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { MessageForm } from "#widgets/inbox/site-forms.tsx";
import { type Ending, WithEnding } from "./with-ending.tsx";

export function ContactUsPage({ ending }: { ending: Ending }) {
  const { title, headline, intro, hours } = contactPage;
  return (
    <>
      <PageMeta title={title} description={intro} />
      <PageHero eyebrow={title} title={headline}>
        {intro}
      </PageHero>
      <PageBody>
        <FormSection title="Write or call" text={hours} aside={<HowToReachUs />}>
          <WithEnding ending={ending}>
            {(onVolunteered) => (
              <MessageForm onSent={(row) => row.interest === "volunteer" && onVolunteered(row)} />
            )}
          </WithEnding>
        </FormSection>
      </PageBody>
    </>
  );
}
