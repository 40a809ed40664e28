import type { AccountField } from "#domain/accounts/account-form.ts";

export const IDENTITY: AccountField[] = ["firstName", "lastName", "email"];

export const NEW_PASSWORD: AccountField[] = ["password", "confirmPassword"];

export const WHEREABOUTS: AccountField[] = ["phone", "address", "city", "state", "zipCode"];

export const CHOICES: AccountField[] = ["allowNameFeatured", "isShared"];

export const WHOLE_ACCOUNT: AccountField[] = [
  ...IDENTITY,
  ...NEW_PASSWORD,
  ...WHEREABOUTS,
  "smsConsent",
  ...CHOICES,
];
