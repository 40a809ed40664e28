import { Route } from "react-router-dom";
import { BeforeSigningIn } from "#features/field/install/before-signing-in.tsx";
import { lazyPart } from "./lazy-part.ts";

const AuthPage = lazyPart(() => import("#features/site/sign-up/auth-page.tsx"), "AuthPage");
const SignupPage = lazyPart(() => import("#features/site/sign-up/signup-page.tsx"), "SignupPage");
const InvitationPage = lazyPart(
  () => import("#features/site/sign-up/invitation-page.tsx"),
  "InvitationPage",
);
const OnboardingPage = lazyPart(
  () => import("#features/site/sign-up/onboarding-page.tsx"),
  "OnboardingPage",
);

/** The ways into an account. The petition is one more, on each issue's page. */
export const joinRoutes = (
  <>
    <Route
      path="auth"
      element={
        <AuthPage>
          <BeforeSigningIn />
        </AuthPage>
      }
    />
    <Route path="signup" element={<SignupPage />} />
    <Route path="invitation" element={<InvitationPage />} />
    <Route path="onboarding" element={<OnboardingPage />} />
  </>
);
