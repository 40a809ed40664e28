import { Link } from "react-router-dom";

export function SignInLink() {
  return (
    <p className="text-center">
      Already have an account?{" "}
      <Link to="/auth" className="text-link inline-block py-3 font-bold">
        Sign in
      </Link>
    </p>
  );
}
