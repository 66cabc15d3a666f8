// Recognises what people paste in place of a shader, so that the message can say what it is.
#include "shaderlab/outline.h"
#include "shaderlab/parser.h"

static void report_language(Parser *parser, SourcePos pos, ForeignLanguage language) {
    switch (language) {
    case FOREIGN_CSHARP:
        parser_fail(parser, pos, "not-a-shader",
                    "this is a C# script, not a shader; paste the .shader file, and put what the "
                    "script sets into the preset");
        break;
    case FOREIGN_SHADER_GRAPH:
        parser_fail(parser, pos, "not-a-shader",
                    "this is a Shader Graph file, not ShaderLab; open it under a name that "
                    "ends in .shadergraph");
        break;
    case FOREIGN_GLSL:
        parser_fail(parser, pos, "not-a-shader",
                    "this is GLSL, not a Unity shader, which is ShaderLab with HLSL inside");
        break;
    case FOREIGN_COMPUTE:
        parser_fail(parser, pos, "not-a-shader",
                    "this is a compute shader, which is not supported");
        break;
    case FOREIGN_MATERIAL:
        parser_fail(parser, pos, "not-a-shader",
                    "this is a material, not a shader; open it together with its shader");
        break;
    case FOREIGN_NONE:
        break;
    }
}

static bool starts_shader(const Token *token) {
    return text_equals_ignore_case(token->text, "Shader") && token[1].kind == TOKEN_STRING;
}

void report_foreign_source(Parser *parser) {
    const Token *first = peek_token(parser);
    ForeignLanguage language = FOREIGN_NONE;
    for (const Token *token = first; token->kind != TOKEN_END && language == FOREIGN_NONE;
         token++) {
        if (starts_shader(token)) {
            parser_fail(parser, first->pos, "not-a-shader",
                        "remove the text that comes before the shader, which begins on line %d",
                        token->pos.line);
            return;
        }
        language = token_get_foreign_language(token);
    }
    if (language != FOREIGN_NONE) {
        report_language(parser, first->pos, language);
    } else if (first->kind == TOKEN_END) {
        parser_fail(parser, first->pos, "not-a-shader",
                    "this file is empty; a shader begins with Shader \"Name\" {");
    } else if (first->kind == TOKEN_INVALID || first[1].kind == TOKEN_STRING) {
        fail_expecting(parser, "expected Shader \"Name\" {, but found '%s'");
    } else {
        parser_fail(parser, first->pos, "not-a-shader",
                    "this is not a whole shader, which begins with Shader \"Name\" {");
    }
}
