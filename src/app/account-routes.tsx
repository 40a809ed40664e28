import { Route } from "react-router-dom";
import { lazyPart } from "./lazy-part.ts";

const WelcomePage = lazyPart(
  () => import("#features/field/welcome/welcome-page.tsx"),
  "WelcomePage",
);
const EmailConfirmationPage = lazyPart(
  () => import("#features/site/email-links/email-confirmation-page.tsx"),
  "EmailConfirmationPage",
);
const EmailConfirmedPage = lazyPart(
  () => import("#features/site/email-links/email-confirmed-page.tsx"),
  "EmailConfirmedPage",
);
const ResetPasswordPage = lazyPart(
  () => import("#features/site/email-links/reset-password-page.tsx"),
  "ResetPasswordPage",
);
const UnsubscribePage = lazyPart(
  () => import("#features/site/unsubscribe/unsubscribe-page.tsx"),
  "UnsubscribePage",
);

/** What follows a sign-up, and where an account's e-mails lead. */
export const accountRoutes = (
  <>
    <Route path="welcome" element={<WelcomePage />} />
    <Route path="email-confirmation" element={<EmailConfirmationPage />} />
    <Route path="email-confirmed" element={<EmailConfirmedPage />} />
    <Route path="reset-password" element={<ResetPasswordPage />} />
    <Route path="unsubscribe" element={<UnsubscribePage />} />
  </>
);
