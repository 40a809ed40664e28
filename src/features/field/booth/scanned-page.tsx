import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { track } from "#backend/analytics.ts";
import type { VisitorReply } from "#backend/visitor-calls.ts";
import { scannedSignUp } from "#domain/booth/scanned-sign-up.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";
import { Button } from "#ui/button.tsx";
import { BotTrap, trapIn } from "#widgets/inbox/bot-trap.tsx";
import { repeatId } from "#widgets/inbox/repeat-id.ts";
import { signUpAtBooth } from "./calls.ts";
import { type Failure, SignUpForm } from "./sign-up-form.tsx";
import { SignUpFrame } from "./sign-up-frame.tsx";
import { Thanks } from "./thanks.tsx";
import { useLanguage } from "./use-language.ts";

type Stage = "typing" | "sending" | "sent";

/** `key` is that of their first try. */
type Sent = { key: string; entry: ContactEntry; isCorrected: boolean };

function failureOf(reply: VisitorReply): Failure {
  if (reply.status === "no-connection") return "noSignal";
  if (reply.status !== "refused") return "server";
  return reply.code === "rate_limited"
    ? "tooMany"
    : reply.code === "too_late"
      ? "tooLate"
      : "server";
}

/** Where an event's QR code leads. It asks the server nothing, and only sends. */
export function ScannedPage() {
  const [link] = useSearchParams();
  const reading = useLanguage();
  const { words } = reading;
  const [stage, setStage] = useState<Stage>("typing");
  const [failure, setFailure] = useState<Failure | null>(null);

  // A try whose reply was lost may have arrived, so any later one corrects it.
  const [earlier, setEarlier] = useState<Sent | null>(null);

  async function send(entry: ContactEntry, element: HTMLFormElement) {
    setStage("sending");
    setFailure(null);
    const ownKey = await repeatId([link.get("event"), entry]);
    const key = earlier?.key ?? ownKey;
    const isCorrected = earlier?.isCorrected || key !== ownKey;
    setEarlier({ key, entry, isCorrected });
    const reply = await signUpAtBooth({
      ...scannedSignUp(link, entry, words.consent),
      website: trapIn(element),
      id: await idOfKey(key),
      key: isCorrected ? key : undefined,
    });
    setStage(reply.status === "done" ? "sent" : "typing");
    if (reply.status === "done") track("form_submit", { form: "booth" });
    else setFailure(failureOf(reply));
  }

  function startAnother() {
    setEarlier(null);
    setStage("typing");
  }

  return (
    <SignUpFrame reading={reading}>
      <meta name="robots" content="noindex" />
      {stage === "sent" ? (
        <Thanks words={words}>
          <Button asChild variant="primary">
            <a href="/">{words.visitSite}</a>
          </Button>
          <Button onClick={startAnother}>{words.another}</Button>
          <Button variant="quiet" className="underline" onClick={() => setStage("typing")}>
            {words.correct}
          </Button>
        </Thanks>
      ) : (
        <SignUpForm
          {...{ words, failure }}
          first={earlier?.entry}
          isOwnPhone
          isBusy={stage === "sending"}
          onSubmit={send}
        >
          <BotTrap />
        </SignUpForm>
      )}
    </SignUpFrame>
  );
}
