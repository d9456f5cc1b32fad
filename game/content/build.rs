fn main() {
    // The compiler notices a changed file in an embedded folder, but not an added one.
    println!("cargo::rerun-if-changed=../../assets/world");
    println!("cargo::rerun-if-changed=../../assets/hollow");
}
