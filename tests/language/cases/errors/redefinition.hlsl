float _Twice;
float _Twice; // error: redefinition line 1
struct Both { float a; int a; }; // error: redefinition
struct Both { float b; }; // error: redefinition
float same(float x) { return x; }
float same(float y) { return y; } // error: redefinition line 5

void test() {
    int n;
    float n; // error: redefinition line 9
    float half2 = 0.5; // error: syntax is a type
    break; // error: syntax not inside a loop
}
