import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import type { AccountFields } from "#widgets/accounts/use-account-fields.ts";
import { useWorkspace } from "#workspace/workspace.ts";

type SettingCardProps = Pick<AccountFields, "submit"> & {
  title: string;
  action: string;
  done: string;
  /** Throws an error in words fit to show. */
  save(values: AccountValues): Promise<unknown>;
  children: ReactNode;
};

/** One form of the page, saved by itself. */
export function SettingCard({ title, action, done, submit, save, children }: SettingCardProps) {
  const { syncNow } = useWorkspace();
  const toast = useToast();
  const saving = useMutation({
    mutationFn: save,
    onSuccess() {
      toast({ title: done });
      void syncNow();
    },
  });

  function send(form: HTMLFormElement) {
    const values = submit(form);
    if (values && !saving.isPending) saving.mutate(values);
  }

  return (
    <Card title={title}>
      <Form onSubmit={send} className="grid grid-cols-1 gap-3">
        {children}
        {saving.error && <Notice tone="alert">Not saved. {saving.error.message}</Notice>}
        <Button
          type="submit"
          variant="primary"
          className="md:justify-self-end"
          aria-disabled={saving.isPending}
        >
          {saving.isPending ? "Saving…" : action}
        </Button>
      </Form>
    </Card>
  );
}
