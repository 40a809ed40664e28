import { any, type Language, only, phrases, wordSet, words } from "./language.ts";

const TEXTS = any("mensajes?, textos?, sms, notificaciones, publicidad, propaganda, suscripcion");

const OUR_TEXTS = `(?:${any(`mas, los, las, la, el, mi, sus?, estos?, esos?, estas?, tantos?, ningun, de,
  con, todos`)} )*${TEXTS}`;

/** The request is over: what is left of the clause is no object of its verb. */
const DONE = `(?=$| ${any("por favor, gracias, ya, nunca, jamas, de nuevo, otra vez, a este, a mi, aqui, porque")}\\b)`;

const STUFF = any(`${OUR_TEXTS}, (?:mas )?nada, ${any("mas, esto, eso, cosas")}${DONE}`);

/** A command to one person or to several, from its stem. */
const ORDER = "(?:a|e|an|en|as|es|ar|ir)";
const SEND = any("mand, envi");
const WRITE = any("escrib, contact, molest, texte, mensaje");
const DOING = "(?:ar|ir|ando|iendo)(?:me|nos)?";
const KEEP_ON = any("vuelv(?:a|an|as) a, sig(?:a|an|as), esten?");
const REMOVE = any("quit, borr, elimin, saqu, sac, remuev, remov, retir");
const LIST = `de ${words(2)}${any("listas?, contactos, base de datos, sistema, grupo, aqui, esto")}`;

export const spanish: Language = {
  code: "es",

  filler: wordSet(
    "por favor gracias ya hola oiga oye ahora mismo y que pero disculpe perdon senor",
  ),

  alone: only(`alto, basta, no mas, paren?, parenle, parale, parar, detener, detenganse, detenga,
    detente, desuscribir(?:me)?, no (?:nos )?interesa, no estoy interesad[oa], equivocad[oa]`),

  onlyAlone: only(`para, baja, cancelar?, cancelen?, fin, salir, terminar, eliminar, borrar, quitar,
    suficiente, no quiero, quiero cancelar, quiero salir, dar de baja`),

  phrases: phrases(
    `^${any("alto, basta")} ${any("no, yo, soy, estoy, por favor")}`,
    `n[oi] (?:me |nos )?${WRITE}(?:en|es|an|as|e|a|ar)(?: ${any("mas, nada")}|${DONE}| ${OUR_TEXTS})`,
    `no (?:me |nos )?${SEND}${ORDER}(?: ${STUFF}|(?<=[ns])${DONE})`,
    `${any(`no (?:me |nos )?${KEEP_ON}, (?:dej|par)${ORDER} de`)} ${any(`${WRITE}${DOING},
      ${SEND}${DOING}(?: ${STUFF}|${DONE}), llamarme, recibir ${STUFF}`)}`,
    `no ${any("quiero, deseo, queremos, necesito, me interesan?")} ${any(`(?:recibir |seguir recibiendo )?${OUR_TEXTS},
      (?:recibir|saber) ${STUFF}, que me (?:sigan )?${any(`${WRITE}\\w+, ${SEND}\\w+ ${STUFF}`)}, estar en ${words(1)}lista`)}`,
    `${any("no mas, basta, alto a?, alto, stop, par(?:en?|ar), deten(?:er|gan?), cancel(?:ar?|en?), ya no")} ${OUR_TEXTS}`,

    `${REMOVE}(?:${ORDER}|er)(?:me|nos)(?: ${LIST}|${DONE})`,
    `${any("salir, salirme")} ${LIST}`,
    `me (?:pueden? |podrian? )?${REMOVE}(?:${ORDER}|er) ${LIST}`,
    `${any(`${REMOVE}, olvid`)}(?:${ORDER}|er) ${any("mi, este")} ${any("numero, telefono, nombre, contacto")}`,
    any(
      "d(?:ar|en|e|a)(?:me|nos) de baja, me (?:den|dan|doy|pueden dar) de baja, dar de baja (?:mi|este) numero",
    ),
    `${any("dej(?:a|e|en)(?:me|nos), (?:me|nos) dejen")} ${any("en paz, tranquil[oa]s?")}`,

    any(`(?:numero|telefono|persona) (?:esta )?${any("equivocad[oa], incorrect[oa], erroneo")},
      equivoc\\w+ de ${any("numero, persona, telefono")}, (?:este|ya) no es (?:el|su) numero`),
  ),

  negation: /\b(?:no|nunca) (?:me |nos |quiero |quise |quiero que )?$/,

  beyondTexts: phrases(
    any("correos?, llam\\w+, puerta, casa, datos, informacion, falleci\\w+, murio"),
  ),

  start: only("comenzar, iniciar, empezar, reanudar"),
  help: only("ayuda"),
};
