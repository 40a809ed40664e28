import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone.ts";

type BadgeProps = { tone?: Tone; icon?: LucideIcon; children: ReactNode };

export function Badge({ tone = "plain", icon: Icon, children }: BadgeProps) {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-full px-2.5 py-0.5 font-bold text-sm
        wrap-normal ${TONES[tone]}`}
    >
      {Icon && <Icon className="size-4" />}
      {children}
    </span>
  );
}
