import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { track } from "#backend/analytics.ts";
import { scannedSignUp } from "#domain/booth/scanned-sign-up.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { Button } from "#ui/button.tsx";
import { BotTrap, trapIn } from "#widgets/inbox/bot-trap.tsx";
import { repeatId } from "#widgets/inbox/repeat-id.ts";
import { signUpAtBooth } from "./calls.ts";
import { type Failure, SignUpForm } from "./sign-up-form.tsx";
import { SignUpFrame } from "./sign-up-frame.tsx";
import { Thanks } from "./thanks.tsx";
import { useLanguage } from "./use-language.ts";

type Stage = "typing" | "sending" | "sent";

/** Where an event's QR code leads. It asks the server nothing, and only sends. */
export function ScannedPage() {
  const [link] = useSearchParams();
  const reading = useLanguage();
  const { words } = reading;
  const [stage, setStage] = useState<Stage>("typing");
  const [failure, setFailure] = useState<Failure | null>(null);

  async function send(entry: ContactEntry, element: HTMLFormElement) {
    setStage("sending");
    setFailure(null);
    const reply = await signUpAtBooth({
      ...scannedSignUp(link, entry, words.consent),
      website: trapIn(element),
      id: await repeatId([link.get("event"), entry]),
    });
    setStage(reply.status === "done" ? "sent" : "typing");
    if (reply.status === "done") track("form_submit", { form: "booth" });
    else if (reply.status === "no-connection") setFailure("noSignal");
    else
      setFailure(
        reply.status === "refused" && reply.code === "rate_limited" ? "tooMany" : "server",
      );
  }

  return (
    <SignUpFrame reading={reading}>
      <meta name="robots" content="noindex" />
      {stage === "sent" ? (
        <Thanks words={words}>
          <Button asChild variant="primary">
            <a href="/">{words.visitSite}</a>
          </Button>
          <Button onClick={() => setStage("typing")}>{words.another}</Button>
        </Thanks>
      ) : (
        <SignUpForm {...{ words, failure }} isOwnPhone isBusy={stage === "sending"} onSubmit={send}>
          <BotTrap />
        </SignUpForm>
      )}
    </SignUpFrame>
  );
}
