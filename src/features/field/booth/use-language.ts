import { useEffect, useState } from "react";
import { type BoothWords, boothWording } from "#campaign/booth-wording.ts";
import { type Language, preferredLanguage } from "#domain/booth/sign-up-form.ts";

export type Reading = { language: Language; words: BoothWords; choose(language: Language): void };

/** Starts as the browser's. It is set on the whole document, for screen readers and for dialogs. */
export function useLanguage(): Reading {
  const [language, choose] = useState(() => preferredLanguage(navigator.languages));
  useEffect(() => {
    const page = document.documentElement;
    const before = page.lang;
    page.lang = language;
    return () => {
      page.lang = before;
    };
  }, [language]);
  return { language, words: boothWording[language], choose };
}
