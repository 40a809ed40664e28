import { beforeAll, beforeEach } from "vitest";
import { conversationSchema } from "#domain/messages/conversation.ts";
import { usePostOffice } from "./post-office.ts";
import { rpc } from "./staff-calls.ts";
import { startTwilio } from "./twilio.ts";

let lastNumber = 7125552000;

export const newNumber = () => String(++lastNumber);

/** A post office with a staff member, a Twilio for each test, and no replies or subscribers at first. */
export function useTexting() {
  const office = usePostOffice();
  const texting = {
    office,
    staff: null,
    twilio: null,
    query: (text: string, values?) => office.campaign.query(text, values),
    ask: (name: string, parameters?) => rpc(texting.staff, name, parameters),

    /** Gives what the campaign texts straight back, or null. */
    async deliver(request) {
      const response = await office.hear(request, texting.twilio.settings);
      if (!response.ok) throw new Error(await response.text());
      return /<Message>(.*)<\/Message>/s.exec(await response.text())?.[1] ?? null;
    },

    receive: (number: string, body: string, more?) =>
      texting.deliver(texting.twilio.inbound(`+1${number}`, body, more)),

    async subscribe(...numbers: string[]) {
      await texting.query(
        `insert into public.business_card_contacts (first_name, last_name, email, phone, sms_consent)
        select 'Pat', 'Lee', phone || '@example.com', phone, 'Yes'
        from unnest(string_to_array($1, ',')) as phone`,
        [numbers.join()],
      );
    },

    announce: (text_content = "Come.") =>
      texting.ask("send_announcement", {
        announcement_id: crypto.randomUUID(),
        subject: "News",
        text_content,
      }),

    /** One run of the dispatcher. Gives the numbers that it texted. */
    async dispatch(settings = {}, { asked, settings: provider } = texting.twilio) {
      const before = asked.length;
      await office.dispatch({ ...provider, ...settings });
      return asked.slice(before).map(({ To }) => To.slice(2));
    },

    inbox: () => texting.ask("list_inbox", { of_kind: "reply" }),

    async conversation(number: string) {
      const item = (await texting.inbox()).find(({ fields }) => fields.number === number);
      return conversationSchema.parse(await texting.ask("get_conversation", { reply_id: item.id }));
    },

    async answer(number: string, body = "At six.", answer_id = crypto.randomUUID()) {
      const { latest_id: reply_id } = await texting.conversation(number);
      return texting.staff.api.rpc("answer_reply", { reply_id, answer_id, body });
    },

    /** What the Messages page says of the latest text to a number. */
    async logged(search: string) {
      return (await texting.ask("list_messages", { first_row: 0, row_count: 1, search }))[0];
    },
  };

  beforeAll(async () => {
    texting.staff = await office.staff();
  });

  beforeEach(async () => {
    texting.twilio = await startTwilio();
    for (const table of [
      "private.replies",
      "private.announcement_backlog",
      "public.business_card_contacts",
    ]) {
      await texting.query(`delete from ${table}`);
    }
  });

  return texting;
}
