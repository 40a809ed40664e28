import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { BoothWords } from "#campaign/booth-wording.ts";

/** It names nobody, since the next in line is reading it too. */
export function Thanks({ words, children }: { words: BoothWords; children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="m-auto flex animate-rise flex-col items-center gap-3 py-8 text-center">
      <span className="rounded-full bg-good-soft p-5 text-good">
        <Check className="size-12" />
      </span>
      <h1 ref={heading} tabIndex={-1} className="font-display font-semibold text-5xl outline-none">
        {words.thanks}
      </h1>
      <p className="text-muted text-xl">{words.signedUp}</p>
      <p className="mb-4 max-w-md text-muted text-sm">{words.ifOptedOut}</p>
      {children}
    </div>
  );
}
