import { LANGUAGES, type Language } from "#domain/booth/sign-up-form.ts";
import type { ConsentWording } from "#domain/consent/consent.ts";
import { IF_STOPPED, IF_UNSUBSCRIBED } from "#domain/consent/opt-out-words.ts";
import { campaign } from "./campaign.ts";
import { consentWording } from "./consent-wording.ts";

const english = {
  language: "English",
  title: "Stay in touch",
  lead: "Leave your name and at least one way to reach you.",
  name: "Name",
  email: "Email",
  phone: "Phone",
  address: "Address",
  addressHint: "Street, city and ZIP code",
  agree: { email: "OK to e-mail", text: "OK to text" },
  /** Stored word for word with each answer, as it was shown. */
  consent: consentWording,
  submit: "Sign up",
  sending: "Sending…",
  startOver: "Start over",
  paidFor: `Paid for by ${campaign.committee}.`,
  sample: "This is a sample campaign, and its candidate is fictional.",

  thanks: "Thank you!",
  signedUp: `You are signed up with ${campaign.name}.`,
  ifOptedOut: `${IF_UNSUBSCRIBED} ${IF_STOPPED}`,
  correct: "Made a mistake? Correct it",
  next: "Next person",
  another: "Sign up someone else",
  visitSite: "Visit our website",
  stillThere: "Are you still there?",
  clearsIn: (seconds: number) => `For your privacy, this form clears in ${seconds}\u00a0s.`,
  touchToKeep: "Touch the screen to go on.",
  closed: "This sign-up sheet is closed.",
  askVolunteer: "Please ask a volunteer.",

  problems: {
    noName: "Enter your name.",
    longName: "That name is too long: 120 characters fit.",
    unreachable: "Add an e-mail, a phone number or an address, so that we can reach you.",
    noEmail: "Add your e-mail, or untick the box for e-mail.",
    badEmail: "That is not a whole e-mail address. It should look like pat@example.com.",
    noPhone: "Add your phone number, or untick the box for texts.",
    badPhone: "A phone number needs all ten digits, like 712-555-0134.",
    longAddress: "That address is too long: 300 characters fit.",
  },
  failures: {
    full: "Not saved: this device's storage is full. What you typed is still here. Please tell a volunteer.",
    storage: "Not saved. What you typed is still here: try again, or tell a volunteer.",
    noSignal:
      "Not sent: there is no connection. What you typed is still here, ready to send again.",
    tooMany:
      "Not sent: too many people are signing up from here. Please try again in a few minutes.",
    tooLate: "Not changed: it is too late to correct it here. Please tell a volunteer.",
    server: "Not sent: something went wrong on our side. What you typed is still here: try again.",
  },

  leave: {
    button: "Exit",
    title: "Unlock this device",
    description: "For the volunteer who set it up.",
    pin: "PIN",
    password: "Your account's password",
    passwordHint: "This needs a connection. Every sign-up is kept meanwhile.",
    forgot: "Forgot the PIN?",
    usePin: "Use the PIN",
    unlock: "Unlock",
    close: "Close",
    tooMany: "Too many wrong tries.",
    allSent: "Every sign-up has been sent.",
    wait: (seconds: number) => `Try again in ${seconds}\u00a0s.`,
    waiting: (count: number) => `Kept on this device, not yet sent: ${count}.`,
    signedOut: "The session has ended. Unlock and sign in to send them.",
    problems: {
      wrongPin: "That is not the PIN.",
      wrongPassword: "That is not the password.",
      noConnection: "The password could not be checked. Try again when there is a connection.",
      storage: "This device's storage did not respond. Try again.",
    },
  },

  scan: "Scan to sign up on your own phone",
};

export type BoothWords = typeof english;

const spanish: BoothWords = {
  language: "Español",
  title: "Sigamos en contacto",
  lead: "Déjenos su nombre y al menos una forma de contactarle.",
  name: "Nombre",
  email: "Correo electrónico",
  phone: "Teléfono",
  address: "Dirección",
  addressHint: "Calle, ciudad y código postal",
  agree: { email: "Acepto correos", text: "Acepto mensajes" },
  consent: {
    email:
      `${campaign.name} puede enviarme correos electrónicos. ` +
      "Puedo cancelar la suscripción en cualquier momento.",
    text:
      `${campaign.name} puede enviarme mensajes de texto recurrentes. Pueden aplicarse tarifas de ` +
      "mensajes y datos. Responda STOP para cancelar o HELP para obtener ayuda.",
  },
  submit: "Inscribirme",
  sending: "Enviando…",
  startOver: "Empezar de nuevo",
  paidFor: `Pagado por ${campaign.committee}.`,
  sample: "Esta es una campaña de muestra y su candidatura es ficticia.",

  thanks: "¡Gracias!",
  signedUp: `Ya se inscribió con ${campaign.name}.`,
  ifOptedOut:
    "Si antes canceló la suscripción, los correos se reanudan solo cuando confirme con el enlace " +
    "que le enviemos. Si nos pidió que no le enviáramos mensajes, responda START a cualquiera de ellos.",
  correct: "¿Se equivocó? Corríjalo",
  next: "Siguiente persona",
  another: "Inscribir a otra persona",
  visitSite: "Visite nuestro sitio (en inglés)",
  stillThere: "¿Sigue ahí?",
  clearsIn: (seconds) => `Por su privacidad, este formulario se borrará en ${seconds}\u00a0s.`,
  touchToKeep: "Toque la pantalla para continuar.",
  closed: "Esta hoja de inscripción está cerrada.",
  askVolunteer: "Por favor, pregunte a un voluntario.",

  problems: {
    noName: "Escriba su nombre.",
    longName: "El nombre es demasiado largo: caben 120 caracteres.",
    unreachable: "Añada un correo, un teléfono o una dirección para que podamos contactarle.",
    noEmail: "Añada su correo electrónico o desmarque la casilla de correos.",
    badEmail: "El correo electrónico está incompleto. Debe ser como ana@example.com.",
    noPhone: "Añada su teléfono o desmarque la casilla de mensajes de texto.",
    badPhone: "El teléfono debe tener los diez dígitos, como 712-555-0134.",
    longAddress: "La dirección es demasiado larga: caben 300 caracteres.",
  },
  failures: {
    full:
      "No se guardó: el almacenamiento de este dispositivo está lleno. " +
      "Lo que escribió sigue aquí. Por favor, avise a un voluntario.",
    storage:
      "No se guardó. Lo que escribió sigue aquí: inténtelo de nuevo o avise a un voluntario.",
    noSignal:
      "No se envió: no hay conexión. Lo que escribió sigue aquí, listo para enviarlo de nuevo.",
    tooMany: "No se envió: hay demasiadas inscripciones desde aquí. Inténtelo en unos minutos.",
    tooLate: "No se cambió: ya no se puede corregir aquí. Por favor, avise a un voluntario.",
    server: "No se envió: tuvimos un problema. Lo que escribió sigue aquí: inténtelo de nuevo.",
  },

  leave: {
    button: "Salir",
    title: "Desbloquear este dispositivo",
    description: "Solo para el voluntario que lo preparó.",
    pin: "PIN",
    password: "La contraseña de su cuenta",
    passwordHint: "Hace falta conexión. Mientras tanto, se conservan todas las inscripciones.",
    forgot: "¿Olvidó el PIN?",
    usePin: "Usar el PIN",
    unlock: "Desbloquear",
    close: "Cerrar",
    tooMany: "Demasiados intentos fallidos.",
    allSent: "Se enviaron todas las inscripciones.",
    wait: (seconds) => `Inténtelo de nuevo en ${seconds}\u00a0s.`,
    waiting: (count) => `Guardadas en este dispositivo, aún sin enviar: ${count}.`,
    signedOut: "La sesión terminó. Desbloquee e inicie sesión para enviarlas.",
    problems: {
      wrongPin: "El PIN no es correcto.",
      wrongPassword: "La contraseña no es correcta.",
      noConnection: "No se pudo comprobar la contraseña. Inténtelo cuando haya conexión.",
      storage: "El almacenamiento de este dispositivo no respondió. Inténtelo de nuevo.",
    },
  },

  scan: "Escanee para inscribirse desde su teléfono",
};

/** All that a stranger reads at a booth: on the kiosk, on their own phone, and on paper. */
export const boothWording: Record<Language, BoothWords> = { en: english, es: spanish };

const inEachLanguage = (channel: keyof ConsentWording) =>
  LANGUAGES.map((language) => boothWording[language].consent[channel]).join(" / ");

/** The printed sheet has one box for each channel, and its wording in both languages. */
export const printedConsent: ConsentWording = {
  email: inEachLanguage("email"),
  text: inEachLanguage("text"),
};
