import { z } from "zod";
import { mailWording } from "#campaign/mail-wording.ts";
import { emailSchema } from "#domain/contacts/contact.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { answerFrom, optionalMessage, refuseIfAskedTooOften } from "../_shared/mail/requests.ts";

export const sendQuizInvite = endpoint({
  openTo: "person",
  // `quizTitle` is not read: the e-mail presents the title as the campaign's own words.
  body: z.object({
    inviteeEmail: z.string().trim().pipe(emailSchema),
    inviteeFirstName: z.string().nullish(),
    inviteeLastName: z.string().nullish(),
    quizId: z.guid("There is no such quiz."),
    customMessage: optionalMessage,
  }),
  failure: "Failed to share quiz",
  async answer(dependencies, body, person) {
    const tooOften = await refuseIfAskedTooOften(dependencies, person);
    if (tooOften) return tooOften;

    const reply = await dependencies.database.rpc("share_quiz", {
      inviter: person.id,
      email: body.inviteeEmail,
      name: tidyLine([body.inviteeFirstName, body.inviteeLastName].join(" ")),
      quiz: body.quizId,
      words: body.customMessage ?? mailWording.defaultQuiz,
    });
    return answerFrom(reply);
  },
});
