import { suggestEmail } from "#domain/forms/email-hint.ts";
import { TONES } from "#ui/tone.ts";

type EmailHintProps = { email: string; isTyping: boolean; onAccept(email: string): void };

export function EmailHint({ email, isTyping, onAccept }: EmailHintProps) {
  const suggestion = suggestEmail(email);
  // "gmail.co" is a slip only once they have stopped there.
  if (!suggestion || (isTyping && suggestion.startsWith(email))) return null;
  return (
    <button
      type="button"
      onClick={() => onAccept(suggestion)}
      className={`mt-1.5 min-h-target w-full rounded-control px-3 text-left ${TONES.waiting}`}
    >
      Did you mean <strong className="underline">{suggestion}</strong>?
    </button>
  );
}
