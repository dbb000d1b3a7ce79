// Compiles solution.cs with the SDK's own compiler library, Roslyn. It makes two builds: the one that
// is judged, and an unoptimised one for the lines of an exception.
//
// Its arguments are Roslyn's folder, the folder of reference assemblies, and a mode. In the mode
// "serve" it keeps running, and takes commands as building.py sends them.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Loader;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;
using Microsoft.CodeAnalysis.Text;

namespace JudgeCompiler;

/// It names none of Roslyn's types, since it has to say where they are first.
static class Program {
    static int Main(string[] words) {
        AssemblyLoadContext.Default.Resolving += (context, name) => {
            string path = Path.Combine(words[0], name.Name + ".dll");
            return File.Exists(path) ? context.LoadFromAssemblyPath(path) : null;
        };
        using Stream output = Console.OpenStandardOutput();
        if (words[2] != "serve") {
            byte[] errors = Compiler.Errors(words[1], words[2]);
            output.Write(errors);
            return Math.Sign(errors.Length);
        }
        for (string command; (command = Console.ReadLine()) != null;) {
            byte[] errors = Compiler.Errors(words[1], command.Split('\t')[^1]);
            output.Write(Encoding.UTF8.GetBytes($"{Math.Sign(errors.Length)} {errors.Length}\n"));
            output.Write(errors);
        }
        return 0;
    }
}

static class Compiler {
    const string SourceFile = "solution.cs";
    static List<MetadataReference> references;

    /// Writes the builds, and returns the errors, if there are any.
    public static byte[] Errors(string referenceFolder, string mode) {
        references ??= Directory.GetFiles(referenceFolder, "*.dll").Append("Harness.dll")
            .Select(path => (MetadataReference) MetadataReference.CreateFromFile(path)).ToList();
        SyntaxTree plain = Parse(SourceText.From(File.ReadAllText(SourceFile), Encoding.UTF8));
        SyntaxTree probed = Parse(plain.GetText().WithChanges(Probing.Changes(plain.GetRoot())));
        // Errors are reported from the file as it was written, so that their columns are right.
        string errors = Build(probed, mode) == "" ? "" : Build(plain, mode);
        return Encoding.UTF8.GetBytes(errors);
    }

    /// From C# 14, `field` in a property no longer means the solution's own variable of that name.
    static SyntaxTree Parse(SourceText text) {
        LanguageVersion version = LanguageVersionFacts.TryParse("13", out var known) ? known : LanguageVersion.Default;
        return CSharpSyntaxTree.ParseText(text, new CSharpParseOptions(version), SourceFile);
    }

    static string Build(SyntaxTree tree, string mode) {
        bool isProgram = mode == "stdio" || tree.GetRoot().ChildNodes().Any(node => node is GlobalStatementSyntax);
        var kind = isProgram ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary;
        var options = new CSharpCompilationOptions(kind, warningLevel: 0, concurrentBuild: false);
        var unoptimised = CSharpCompilation.Create("solution", new[] { tree }, references, options);
        using (FileStream code = File.Create("unoptimised.dll"), lines = File.Create("unoptimised.pdb")) {
            var format = new EmitOptions(debugInformationFormat: DebugInformationFormat.PortablePdb);
            EmitResult result = unoptimised.Emit(code, lines, options: format);
            if (!result.Success) return Described(result);
        }
        using FileStream optimised = File.Create("solution.dll");
        return Described(unoptimised.WithOptions(options.WithOptimizationLevel(OptimizationLevel.Release)).Emit(optimised));
    }

    static string Described(EmitResult result) => string.Concat(
        from error in result.Diagnostics
        where error.Severity == DiagnosticSeverity.Error
        let place = error.Location.GetLineSpan().StartLinePosition
        let prefix = error.Location.IsInSource ? $"{SourceFile}:{place.Line + 1}:{place.Character + 1}" : "build"
        orderby place
        select $"{prefix}: error: {error.Id}: {error.GetMessage()}\n");
}
