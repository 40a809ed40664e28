import { type SyntheticEvent, useState } from "react";
import { type ArticleForm, checkArticle } from "#domain/content/article.ts";
import { FieldNote, TextArea, TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { type Article, NEWS } from "#widgets/content/calls.ts";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { saveArticle } from "./calls.ts";
import { type ArticleDraft, useArticleDraft } from "./use-article-draft.ts";

function Overtaken({ draft, onClose }: { draft: ArticleDraft; onClose(): void }) {
  const { stored, clashing } = draft;

  function settle(isMineKept: boolean) {
    if (!stored) return isMineKept ? draft.change({ seen: {} }) : onClose();
    const theirs = Object.fromEntries(clashing.map((field) => [field, stored[field]]));
    draft.change({ ...(!isMineKept && theirs), seen: stored });
  }

  return (
    <OvertakenNotice onSettle={settle}>
      {stored
        ? "This article has been changed since you began. What is saved now stands under each field that you changed too."
        : "This article has been removed since you began. If you keep yours, saving puts it back."}
    </OvertakenNotice>
  );
}

/** With no article, it adds one. */
export function ArticleDialog({ article, onClose }: { article?: Article; onClose(): void }) {
  const draft = useArticleDraft(article);
  // A date field gives no value until it is whole, and would pass for one left empty.
  const [isHalfDated, setIsHalfDated] = useState(false);
  const action = useServerAction(NEWS);
  const toast = useToast();
  if (!draft.isRead) return null;
  const { form, stored, clashing } = draft;
  const isOvertaken = draft.isRemoved || clashing.length > 0;

  const readDate = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) =>
    setIsHalfDated(currentTarget.validity.badInput);

  async function save(checked: ArticleForm) {
    await action.mutateAsync(saveArticle(form.key, checked, form.seen ?? {}));
    toast({ title: article ? "Article Updated" : "Article Added" });
  }

  function close() {
    draft.discard();
    onClose();
  }

  return (
    <FormDialog
      title={article ? "Edit Article" : "Add Article"}
      description="It is public as soon as it is saved."
      submitLabel={article ? "Save" : "Add Article"}
      failure={article ? "Failed to update article" : "Failed to add article"}
      explain={(cause) => (cause as Error).message}
      checked={checkArticle(
        isHalfDated ? { ...form, published_date: "?" } : form,
        (stored ?? article)?.url,
      )}
      isChanged={draft.isChanged}
      isDisabled={isOvertaken}
      onSave={save}
      onClose={close}
    >
      {({ errors, isLocked }) => {
        const bind = (field: keyof ArticleForm) => ({
          value: form[field],
          error: errors[field],
          readOnly: isLocked,
          hint: clashing.includes(field) && (
            <FieldNote>
              <strong>Saved now:</strong> {stored?.[field] || "none"}
            </FieldNote>
          ),
          onChange: (value: string) => draft.change({ [field]: value }),
        });
        return (
          <>
            {isOvertaken && <Overtaken draft={draft} onClose={close} />}
            <TextField label="Title" {...bind("title")} />
            <TextField label="URL" type="url" placeholder="https://" {...bind("url")} />
            <TextField label="Publication name" {...bind("publication_name")} />
            <TextArea label="Featured quote" rows={3} {...bind("featured_quote")} />
            <TextField
              label="Published date (optional)"
              type="date"
              {...bind("published_date")}
              onKeyUp={readDate}
              onBlur={readDate}
              onInput={readDate}
            />
          </>
        );
      }}
    </FormDialog>
  );
}
