import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["package/table.ts"] },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["**/*.js"], extends: [typescript.configs.recommended] },
);
