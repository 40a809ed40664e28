import { useEffect, useRef } from "react";
import { Navigate } from "react-router-dom";
import { useToast } from "#ui/toast.tsx";

export function PrecinctsRedirect() {
  const toast = useToast();
  const hasTold = useRef(false);
  useEffect(() => {
    const description = "The map and every precinct's page are under Map.";
    if (!hasTold.current) toast({ title: "Precinct Tools in Dashboard!", description });
    hasTold.current = true;
  }, [toast]);
  return <Navigate to="/dashboard" replace />;
}
