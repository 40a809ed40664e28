import { z } from "zod";
import { tidyLine } from "#domain/formats/text.ts";
import { type Checked, check, requiredText } from "#domain/forms/form.ts";

export const emptyArticleForm = {
  title: "",
  url: "",
  publication_name: "",
  featured_quote: "",
  published_date: "",
};

export type ArticleForm = typeof emptyArticleForm;

const WEB_ADDRESS = /^https?:\/\/[^\s/\\?#]\S*$/;

function isWebAddress(url: string): boolean {
  try {
    return WEB_ADDRESS.test(url) && Boolean(new URL(url));
  } catch {
    return false;
  }
}

const isDayOrEmpty = (day: string) => /^((19|20)\d\d-\d\d-\d\d)?$/.test(day);

/** As `private.check_article`. `storedUrl` may stay, though it is a sample's path of this site. */
export function checkArticle(
  form: ArticleForm,
  storedUrl?: string,
): Checked<ArticleForm, ArticleForm> {
  const schema = z.object({
    title: requiredText(200, "Title"),
    url: requiredText(2000, "URL").refine(
      (url) => url === storedUrl || isWebAddress(url),
      "The URL must be a whole web address, starting with https:// or http://.",
    ),
    publication_name: requiredText(120, "Publication name"),
    featured_quote: requiredText(1000, "Featured quote"),
    published_date: z
      .string()
      .refine(isDayOrEmpty, "The published date must be a whole date, from 1900 to 2099."),
  });
  return check(schema, {
    title: tidyLine(form.title),
    // A phone's keyboard capitalizes the first letter.
    url: tidyLine(form.url).replace(/^https?:/i, (scheme) => scheme.toLowerCase()),
    publication_name: tidyLine(form.publication_name),
    // The home page adds quotation marks of its own.
    featured_quote: tidyLine(form.featured_quote).replace(/^["“]([^"“”]*)["”]$/, "$1"),
    published_date: form.published_date,
  });
}
