import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type EmptyStateProps = {
  icon: LucideIcon;
  title: string;
  /** h1 when it is the whole page. */
  heading?: "h1" | "h2";
  action?: ReactNode;
  children?: ReactNode;
};

export function EmptyState({
  icon: Icon,
  title,
  heading: Heading = "h2",
  action,
  children,
}: EmptyStateProps) {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center gap-2 px-4 py-12 text-center">
      <span className="mb-1 rounded-full bg-sunken p-4">
        <Icon className="size-7" />
      </span>
      <Heading className="font-bold text-xl">{title}</Heading>
      {children && <p className="text-muted">{children}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}
