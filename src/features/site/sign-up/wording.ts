import type { Fault } from "#domain/accounts/account-form.ts";
import { NO_SIGNAL } from "#widgets/inbox/public-form.tsx";

/** With a title it is shown as a toast, and without one as a red alert in the form. */
export type Problem = { title?: string; description: string };

export type FaultWording = Partial<Record<Fault, Problem>>;

export type SignUpWording = {
  faults: FaultWording;
  /** Its title also heads a refusal in the server's words. */
  failed: Problem;
};

export const NO_CONNECTION: Problem = { description: NO_SIGNAL };

export const INVALID_CODE: Problem = { description: "Invalid or expired invitation code" };

export const ACCOUNT_EXISTS: Problem = {
  title: "Account Already Exists",
  description: "You already have an account. Please sign in instead.",
};

const NOT_CREATED = "There was an error creating your account. Please try again.";

const MAKE_THEM_MATCH = "Please make sure your passwords match.";

const NAME_AND_EMAIL: Problem = {
  title: "Missing Required Fields",
  description: "Please provide your name and email to continue.",
};

const PASSWORD_REQUIRED: Problem = {
  title: "Password Required",
  description: "Please enter a password with at least 6 characters.",
};

const PASSWORD_TOO_SHORT: Problem = {
  title: "Password too short",
  description: "Password must be at least 6 characters long.",
};

const ACCOUNT_FAULTS: FaultWording = {
  missing: NAME_AND_EMAIL,
  noPassword: PASSWORD_REQUIRED,
  shortPassword: PASSWORD_TOO_SHORT,
  mismatch: { title: "Passwords don't match", description: MAKE_THEM_MATCH },
};

const ALL_FIELDS: Problem = { description: "Please fill in all fields" };

/** What each way in says when something is wrong. */
export const WORDING = {
  petition: {
    faults: {
      missing: {
        title: "Missing Required Fields",
        description: "Please fill in all required fields to join this campaign.",
      },
      noPassword: PASSWORD_REQUIRED,
      shortPassword: PASSWORD_REQUIRED,
      mismatch: { title: "Passwords Don't Match", description: MAKE_THEM_MATCH },
    },
    failed: { title: "Account Creation Error", description: NOT_CREATED },
  },
  signup: {
    faults: ACCOUNT_FAULTS,
    failed: { title: "Account Creation Failed", description: NOT_CREATED },
  },
  onboarding: {
    faults: ACCOUNT_FAULTS,
    failed: { title: "Account Creation Error", description: NOT_CREATED },
  },
  invitation: {
    faults: {
      ...ACCOUNT_FAULTS,
      mismatch: { title: "Password Mismatch", description: "Passwords do not match." },
    },
    failed: { title: "Signup Failed", description: NOT_CREATED },
  },
  auth: {
    faults: { missing: ALL_FIELDS, noPassword: ALL_FIELDS },
    failed: { description: "There was an error creating your account." },
  },
} satisfies Record<string, SignUpWording>;

export type WayIn = keyof typeof WORDING;

export const CONFIRM_YOUR_EMAIL = "Please check your email to confirm your account.";

export const SIGNED = { title: "Thank You!", description: "Your name is on the petition." };
