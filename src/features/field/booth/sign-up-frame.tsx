import type { ReactNode } from "react";
import { type BoothWords, boothWording } from "#campaign/booth-wording.ts";
import { campaign } from "#campaign/campaign.ts";
import { LANGUAGES } from "#domain/booth/sign-up-form.ts";
import type { Reading } from "./use-language.ts";

export function paidFor(words: BoothWords): string {
  return campaign.isSample ? `${words.paidFor} ${words.sample}` : words.paidFor;
}

function LanguageSwitch({ language: chosen, choose }: Reading) {
  return (
    <div className="flex rounded-control bg-on-brand/10">
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === chosen}
          onClick={() => choose(language)}
          className="min-h-target touch-manipulation rounded-control px-2.5 font-bold wrap-normal
            aria-pressed:bg-on-brand aria-pressed:text-brand max-sm:text-sm sm:px-4"
        >
          {boothWording[language].language}
        </button>
      ))}
    </div>
  );
}

type SignUpFrameProps = {
  reading: Reading;
  /** At the foot, out of a stranger's way. */
  corner?: ReactNode;
  children: ReactNode;
};

/** The page around whatever a stranger reads at a booth. It links to nothing. */
export function SignUpFrame({ reading, corner, children }: SignUpFrameProps) {
  return (
    <div className="flex min-h-dvh flex-col">
      <title>{`${reading.words.title} | ${campaign.name}`}</title>
      <header className="bg-brand text-on-brand [--color-focus:var(--color-accent)]">
        <div className="mx-auto flex max-w-3xl items-center gap-2 px-4 py-2">
          <img src="/icons/icon.svg" alt="" className="size-11 max-sm:hidden" />
          <p className="flex-1 font-display font-semibold text-lg leading-tight wrap-normal">
            {campaign.name}
          </p>
          <LanguageSwitch {...reading} />
        </div>
      </header>
      <main className="mx-auto flex w-full max-w-3xl flex-1 flex-col px-4 pt-4">{children}</main>
      <footer className="mx-auto flex w-full max-w-3xl items-center gap-2 px-4 py-2">
        <p className="flex-1 text-muted text-sm leading-tight">{paidFor(reading.words)}</p>
        {corner}
      </footer>
    </div>
  );
}
