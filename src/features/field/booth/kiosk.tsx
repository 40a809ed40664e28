import { useEffect, useEffectEvent, useState } from "react";
import type { BoothWords } from "#campaign/booth-wording.ts";
import { shownOn } from "#domain/consent/consent.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { isStorageFull } from "#store/storage-health.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useTimeLeft } from "#ui/use-time-left.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { type Failure, SignUpForm } from "./sign-up-form.tsx";
import { SignUpFrame } from "./sign-up-frame.tsx";
import { Thanks } from "./thanks.tsx";
import { ExitButton, UnlockDialog } from "./unlock-dialog.tsx";
import { useLanguage } from "./use-language.ts";
import { useScreenAwake } from "./use-screen-awake.ts";

const ABANDONED_AFTER_S = 60;
/** Long enough to read and answer: WCAG asks for 20. */
const WARNING_S = 20;
const THANKS_MS = 6000;

const failureOf = (cause: unknown): Failure => (isStorageFull(cause) ? "full" : "storage");

type TurnProps = { event: CampaignEvent; onOver(): void; onExit(words: BoothWords): void };

function Turn({ event, onOver, onExit }: TurnProps) {
  const { outbox } = useWorkspace();
  const reading = useLanguage();
  const { words } = reading;
  const write = useWrite(failureOf);
  const [isSaved, setIsSaved] = useState(false);
  const secondsLeft = useTimeLeft(ABANDONED_AFTER_S, onOver);
  const end = useEffectEvent(onOver);

  // A screen that goes dark, or out of sight, has been left.
  useEffect(() => {
    const stop = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden && end(), stop);
    return () => stop.abort();
  }, []);

  useEffect(() => {
    if (!isSaved) return;
    const timer = setTimeout(() => end(), THANKS_MS);
    return () => clearTimeout(timer);
  }, [isSaved]);

  async function save(entry: ContactEntry) {
    const wording = shownOn("kiosk", words.consent);
    const intent = newContact(metAt(event, crypto.randomUUID()), entry, wording);
    if (await write.run(() => outbox.record([intent]))) setIsSaved(true);
  }

  return (
    <SignUpFrame
      reading={reading}
      corner={<ExitButton words={words.leave} onClick={() => onExit(words)} />}
    >
      {isSaved ? (
        <Thanks words={words}>
          <Button variant="primary" size="large" onClick={onSingleClick(onOver)}>
            {words.next}
          </Button>
        </Thanks>
      ) : (
        <SignUpForm words={words} isBusy={write.isBusy} failure={write.error} onSubmit={save}>
          <Button size="large" className="grow" onClick={onOver}>
            {words.startOver}
          </Button>
        </SignUpForm>
      )}
      {secondsLeft !== null && secondsLeft <= WARNING_S && (
        <Notice
          tone="waiting"
          className="fixed inset-x-4 top-2 z-50 mx-auto max-w-2xl animate-rise border shadow-raised"
        >
          <strong>{words.stillThere}</strong> {words.touchToKeep}{" "}
          <span aria-live="off">{words.clearsIn(secondsLeft)}</span>
        </Notice>
      )}
    </SignUpFrame>
  );
}

/** Each person gets a screen built afresh, so that nothing of the last one's can be left on it. */
export function Kiosk({ event }: { event: CampaignEvent }) {
  const [turn, setTurn] = useState(0);
  // Held here, since a turn can end while the owner is typing the PIN.
  const [exitWords, setExitWords] = useState<BoothWords | null>(null);
  useScreenAwake();

  function next() {
    setTurn(turn + 1);
    scrollTo(0, 0);
  }

  return (
    <div data-large-type>
      <Turn key={turn} event={event} onOver={next} onExit={setExitWords} />
      {exitWords && <UnlockDialog words={exitWords.leave} onClose={() => setExitWords(null)} />}
    </div>
  );
}
