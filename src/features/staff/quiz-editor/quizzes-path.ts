export const QUIZZES_PATH = "/admin/news/quizzes";
