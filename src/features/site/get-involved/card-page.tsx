import { useState } from "react";
import { Link } from "react-router-dom";
import { cardPage } from "#campaign/involvement.ts";
import { Button } from "#ui/button.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { CardForm } from "#widgets/inbox/site-forms.tsx";

/** The form that had the focus is gone. */
function takeFocus(link: HTMLAnchorElement | null): void {
  link?.focus({ preventScroll: true });
  if (link) scrollTo(0, 0);
}

/** Where the candidate's business card leads. */
export function CardPage() {
  const [isSent, setIsSent] = useState(false);
  return (
    <>
      <PageMeta title={cardPage.title} description={cardPage.intro} />
      {isSent ? (
        <NarrowPage title="Welcome to the Team!" intro={cardPage.thanks}>
          <Button asChild variant="primary">
            <Link to="/" ref={takeFocus}>
              Back to Home
            </Link>
          </Button>
        </NarrowPage>
      ) : (
        <NarrowPage title={cardPage.title} intro={cardPage.intro}>
          <CardForm onSent={() => setIsSent(true)} />
        </NarrowPage>
      )}
    </>
  );
}
