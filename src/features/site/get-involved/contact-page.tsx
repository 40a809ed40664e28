import { contactPage } from "#campaign/involvement.ts";
import { ContactDetails } from "#widgets/content/contact-details.tsx";
import { FormSection } from "#widgets/content/form-section.tsx";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { MessageForm } from "#widgets/inbox/site-forms.tsx";

export function ContactPage() {
  const { title, headline, intro, hours } = contactPage;
  return (
    <>
      <PageMeta title={title} description={intro} />
      <PageHero eyebrow={title} title={headline}>
        {intro}
      </PageHero>
      <PageBody>
        <FormSection title="Write or call" text={hours} aside={<ContactDetails />}>
          <MessageForm />
        </FormSection>
      </PageBody>
    </>
  );
}
