import { useEffect, useState } from "react";
import { useNavigate } from "react-router-dom";

const READING_TIME_MS = 1000;

/** Leaves after a moment in which to read why, unless the person has gone elsewhere by then. */
export function useNavigateSoon(delayMs = READING_TIME_MS): (path: string) => void {
  const navigate = useNavigate();
  const [path, setPath] = useState<string | null>(null);
  useEffect(() => {
    if (!path) return;
    const timer = setTimeout(() => navigate(path), delayMs);
    return () => clearTimeout(timer);
  }, [path, navigate, delayMs]);
  return setPath;
}
