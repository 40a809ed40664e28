import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type FactProps = { icon: LucideIcon; title: string; children?: ReactNode };

export function Fact({ icon: Icon, title, children }: FactProps) {
  return (
    <div className="flex gap-4">
      <Icon className="size-11 rounded-full bg-accent p-2.5 text-on-accent" />
      <div className="grid min-h-11 min-w-0 grid-cols-1 content-center justify-items-start text-muted">
        <p className="font-bold text-ink text-lg leading-snug">{title}</p>
        {children}
      </div>
    </div>
  );
}
