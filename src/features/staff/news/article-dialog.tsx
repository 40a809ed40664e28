import { type SyntheticEvent, useState } from "react";
import { type ArticleForm, checkArticle, emptyArticleForm } from "#domain/content/article.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { TextArea, TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { type Article, NEWS } from "#widgets/content/calls.ts";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { saveArticle } from "./calls.ts";

/** `key` is the article's id, kept with the draft so that a retry after a reload adds it once. */
type Writing = ArticleForm & { key: string };

function begin(article: Article | undefined): Writing {
  if (!article) return { ...emptyArticleForm, key: crypto.randomUUID() };
  const { id, published_date, ...words } = article;
  return { ...words, published_date: published_date ?? "", key: id };
}

/** With no article, it adds one. */
export function ArticleDialog({ article, onClose }: { article?: Article; onClose(): void }) {
  const draft = useDraft<Writing>(draftKey("article", article?.id ?? "new"));
  const [untouched] = useState(() => begin(article));
  // A date field gives no value until it is whole, and would pass for one left empty.
  const [isHalfDated, setIsHalfDated] = useState(false);
  const action = useServerAction(NEWS);
  const toast = useToast();
  if (draft.value === undefined) return null;
  const form = draft.value ?? untouched;

  const readDate = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) =>
    setIsHalfDated(currentTarget.validity.badInput);

  async function save(checked: ArticleForm) {
    await action.mutateAsync(saveArticle(form.key, checked));
    toast({ title: article ? "Article Updated" : "Article Added" });
  }

  return (
    <FormDialog
      title={article ? "Edit Article" : "Add Article"}
      description="It is public as soon as it is saved."
      submitLabel={article ? "Save" : "Add Article"}
      failure={article ? "Failed to update article" : "Failed to add article"}
      explain={(cause) => (cause as Error).message}
      checked={checkArticle(isHalfDated ? { ...form, published_date: "?" } : form, article?.url)}
      isChanged={draft.value !== null}
      onSave={save}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {({ errors, isLocked }) => {
        const bind = (field: keyof ArticleForm) => ({
          value: form[field],
          error: errors[field],
          readOnly: isLocked,
          onChange: (value: string) => draft.change({ ...form, [field]: value }),
        });
        return (
          <>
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
