import { Navigate, useParams } from "react-router-dom";
import { blog, posts } from "#campaign/blog.ts";
import { publishedOn } from "#domain/content/prose.ts";
import { FormSection } from "#widgets/content/form-section.tsx";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { Prose } from "#widgets/content/prose.tsx";
import { ShareButton } from "#widgets/content/share-button.tsx";
import { StoryCard } from "#widgets/content/story-card.tsx";
import { SubscribeForm } from "#widgets/inbox/site-forms.tsx";
import { ArticlePage } from "./article-page.tsx";

export function BlogPage() {
  return (
    <>
      <PageMeta title={blog.title} description={blog.intro} />
      <PageHero title={blog.title}>{blog.intro}</PageHero>
      <PageBody>
        <ul className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
          {posts.map(({ path, image, date, title, summary }) => (
            <StoryCard
              key={path}
              to={path}
              image={image}
              eyebrow={publishedOn(date)}
              title={title}
              text={summary}
              heading="h2"
            />
          ))}
        </ul>
        <FormSection {...blog.subscribe}>
          <SubscribeForm />
        </FormSection>
      </PageBody>
    </>
  );
}

export function PostPage() {
  const { slug } = useParams();
  const post = posts.find((candidate) => candidate.slug === slug);
  if (!post) return <Navigate to="/blog" replace />;
  return (
    <ArticlePage
      item={post}
      back={{ to: "/blog", label: "All posts" }}
      actions={<ShareButton title={post.title} />}
    >
      <Prose text={post.text} />
    </ArticlePage>
  );
}
