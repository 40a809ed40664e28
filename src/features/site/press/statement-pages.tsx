import { pressRelease, statement } from "#campaign/media.ts";
import { pressReleaseText, statementText } from "#campaign/press-texts.ts";
import { Prose } from "#widgets/content/prose.tsx";
import { ShareButton } from "#widgets/content/share-button.tsx";
import { ArticlePage } from "./article-page.tsx";
import { PdfLink } from "./pdf-link.tsx";

export function StatementPage() {
  return (
    <ArticlePage item={statement} actions={<ShareButton title={statement.title} />}>
      <Prose text={statementText} />
    </ArticlePage>
  );
}

export function PressReleasePage() {
  const actions = (
    <>
      <ShareButton title={pressRelease.title} />
      <PdfLink />
    </>
  );
  return (
    <ArticlePage item={pressRelease} actions={actions}>
      <Prose text={pressReleaseText} />
    </ArticlePage>
  );
}
