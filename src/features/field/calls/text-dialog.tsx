import { MessageCircle } from "lucide-react";
import { namesOf } from "#domain/calls/call-target.ts";
import { type TextDraft, textedFields } from "#domain/calls/text-draft.ts";
import { mayText } from "#domain/calls/worked-sheet.ts";
import { hasSpanish, say } from "#domain/doors/script-words.ts";
import { textAddress } from "#domain/formats/phone.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useBackButton } from "#ui/use-back-button.ts";
import { useIsSteady } from "#ui/use-is-steady.ts";
import { callTo } from "#widgets/calls/call-writes.ts";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";
import { whenReady } from "#widgets/doors/thumb-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { LanguageSwitch } from "#widgets/scripts/language-switch.tsx";
import { useParties } from "#widgets/scripts/use-parties.ts";
import type { Draft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";
import type { Calling } from "./calling.ts";

type TextDialogProps = { calling: Calling; draft: Draft<TextDraft>; value: TextDraft };

/** Hands the words to the phone's own messages, and then asks whether they were sent. */
export function TextDialog({ calling, draft, value }: TextDialogProps) {
  const { target, personId, hasOpenedMessages } = value.seen;
  const { line, isTimeToCall, script, moveTo } = calling;
  const [language, setLanguage] = calling.language;
  const person = target.people.find(({ id }) => id === personId);
  const parties = useParties(person);
  // A script with no words for a text has its opening.
  const said =
    say(script, "text_message", parties, language) ?? say(script, "opening", parties, language);
  const words = said?.text ?? "";
  const { run, error } = useWrite();
  const steadiness = { isReady: useIsSteady(String(hasOpenedMessages)) };
  const isHere = line?.id === target.line_id;
  const isAllowed = isHere && isTimeToCall && mayText(line);
  const see = (changes: Partial<TextDraft["seen"]>) =>
    draft.change({ ...value, seen: { ...value.seen, ...changes } });
  const close = () => draft.change(null);
  useBackButton(true, () => {
    close();
    return false;
  });

  function record() {
    const savedId = crypto.randomUUID();
    const step = async () => isHere && moveTo({ lineId: line.id, savedId });
    void run(() => draft.commit([callTo(target, textedFields(value), savedId)], step));
  }

  if (hasOpenedMessages) {
    return (
      <Dialog
        title="Did you send the text?"
        description={`To ${person?.name ?? namesOf(target)}. Your phone does not tell the campaign.`}
        onClose={close}
        actions={
          <>
            <WriteError error={error} className="w-full" />
            <Button {...whenReady(steadiness, close)}>No</Button>
            <Button variant="primary" {...whenReady(steadiness, record)}>
              Yes, I sent it
            </Button>
          </>
        }
      />
    );
  }

  // Later, so that the link is still on the page when the browser follows it.
  const noteOpened = () => setTimeout(see, 0, { hasOpenedMessages: true });
  return (
    <Dialog
      title={`Text ${person?.name ?? "one person"}`}
      description="It goes from your own number, and only when you press Send there."
      onClose={close}
      actions={
        <>
          <Button onClick={close}>Cancel</Button>
          {isAllowed && (
            <Button asChild variant="primary">
              <a href={textAddress(target.number, words)} onClick={noteOpened}>
                <MessageCircle className="size-5" />
                Open my messages
              </a>
            </Button>
          )}
        </>
      }
    >
      {!isAllowed && <Notice tone="alert">This number cannot be texted now.</Notice>}
      {target.people.length > 1 && (
        <ChoiceChips
          label="Who"
          className="*:basis-2/5"
          choices={target.people.map(({ id, name }) => ({ value: id, name }))}
          value={personId}
          onChange={(id) => id && see({ personId: id })}
        />
      )}
      {script && hasSpanish(script) && <LanguageSwitch value={language} onChange={setLanguage} />}
      <p
        lang={said?.lang}
        className="whitespace-pre-line rounded-control bg-sunken p-3 leading-snug"
      >
        {words || "This phone bank has no script, so write the text yourself."}
      </p>
      <p className="text-muted text-sm">
        If they write back to stop, even days from now, enter their number under Phone banks.
      </p>
    </Dialog>
  );
}
