import { Notice } from "#ui/notice.tsx";

type WriteErrorProps = { title?: string; error: string | null; className?: string };

export function WriteError({ title = "Could not save", error, className }: WriteErrorProps) {
  if (!error) return null;
  return (
    <Notice tone="alert" className={className}>
      <strong>{title}.</strong> {error}
    </Notice>
  );
}
