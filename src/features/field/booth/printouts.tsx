import { type BoothWords, boothWording } from "#campaign/booth-wording.ts";
import { campaign } from "#campaign/campaign.ts";
import { LANGUAGES } from "#domain/booth/sign-up-form.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { formatDays } from "#domain/formats/dates.ts";
import { PrintSheet } from "#ui/print-sheet.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { paidFor } from "./sign-up-frame.tsx";

/** As many as fit on Letter and on A4, with room for handwriting. */
const ROWS = Array.from({ length: 10 }, (_, index) => index + 1);
const COLUMNS = { name: "w-[21%]", email: "w-[24%]", phone: "w-[14%]", address: "" };
const FIELDS = Object.keys(COLUMNS) as Array<keyof typeof COLUMNS>;
const CHANNELS = ["email", "text"] as const;
const CELL = "border border-current px-1.5";

type PrintoutProps = { event: CampaignEvent; link: string };

function InEachLanguage({ say }: { say(words: BoothWords): string }) {
  return LANGUAGES.map((language) => (
    <span key={language} lang={language} className="block not-first:font-normal not-first:italic">
      {say(boothWording[language])}
    </span>
  ));
}

function Occasion({ event }: { event: CampaignEvent }) {
  return `${event.location} · ${formatDays(event.starts_on, event.ends_on)}`;
}

function Lines() {
  return (
    <table className="my-2 w-full table-fixed">
      <thead>
        <tr className="text-left text-[9pt] leading-tight">
          {FIELDS.map((field) => (
            <th key={field} className={`${CELL} py-1 ${COLUMNS[field]}`}>
              <InEachLanguage say={(words) => words[field]} />
            </th>
          ))}
          {CHANNELS.map((channel) => (
            <th key={channel} className={`${CELL} w-[1.05in] text-center text-[8pt]`}>
              <InEachLanguage say={(words) => words.agree[channel]} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row} className="h-[0.42in]">
            {FIELDS.map((field) => (
              <td key={field} className={CELL} />
            ))}
            {CHANNELS.map((channel) => (
              <td key={channel} className={CELL}>
                <div className="mx-auto size-4 border border-current" />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For a clipboard. */
export function SignUpSheet({ event, link }: PrintoutProps) {
  return (
    <PrintSheet paper="landscape">
      <div className="flex items-center gap-2">
        <div className="flex-1">
          <h1 className="font-display font-semibold text-[20pt]">{campaign.name}</h1>
          <p className="font-bold">
            <Occasion event={event} />
          </p>
          <p>
            <InEachLanguage say={(words) => words.lead} />
          </p>
        </div>
        <p className="text-right text-[9pt]">
          <InEachLanguage say={(words) => words.scan} />
        </p>
        <div className="w-[1.2in] shrink-0">
          <QrCode text={link} label={boothWording.en.scan} />
        </div>
      </div>
      <Lines />
      <div className="grid grid-cols-2 gap-x-4 text-[9pt]">
        {LANGUAGES.map((language) => (
          <div key={language} lang={language}>
            {CHANNELS.map((channel) => (
              <p key={channel}>
                <strong>{boothWording[language].agree[channel]}:</strong>{" "}
                {boothWording[language].consent[channel]}
              </p>
            ))}
          </div>
        ))}
      </div>
      <PaidForBox />
    </PrintSheet>
  );
}

/** Boxed, as printed matter's notice must be. */
function PaidForBox() {
  return (
    <p className="mx-auto mt-1.5 w-fit border border-current px-3 py-0.5 text-center text-[9pt]">
      <InEachLanguage say={paidFor} />
    </p>
  );
}

/** For the table's edge. */
export function QrPoster({ event, link }: PrintoutProps) {
  return (
    <PrintSheet>
      <div className="grid justify-items-center gap-5 pt-6 text-center">
        <h1 className="font-display font-semibold text-[40pt]">{campaign.name}</h1>
        <p className="font-bold text-[22pt]">
          <InEachLanguage say={(words) => words.scan} />
        </p>
        <div className="w-[5in] *:max-w-none">
          <QrCode text={link} label={boothWording.en.scan} />
        </div>
        <p className="text-[14pt]">
          <Occasion event={event} />
        </p>
        <PaidForBox />
      </div>
    </PrintSheet>
  );
}
