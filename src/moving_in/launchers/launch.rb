# Calls the methods of a Ruby solution for its two parts. `advent init` wrote this; edit it freely.
#
# Usage: launch.rb FORM INPUT SOURCE
#
# FORM says what the methods take: text, lines, numbers or path, or one of them after `parsed-`
# if it goes through a method such as `parse` first.
module AdventLauncher
  FORM, INPUT, SOURCE = ARGV.shift(2) + [File.expand_path(ARGV.shift)]
  ROOT = File.dirname(__dir__)

  # Names are compared in lower case and without underscores.
  PARTS = [%w[1|one|a|i first|silver], %w[2|two|b|ii second|gold]].map do |number, rank|
    '(solve|get|run|do|compute|calculate|answer|solution|day\d+)?(for)?' \
      "((part|p|pt|star|task|puzzle|problem|solve|solution|answer|level)0?(#{number})|(#{rank})(part|star)?)" \
      '(solution|answer)?'
  end
  BOTH = 'solve|solution|solver|run|main|result|answer|call|day\d+'
  PARSE = '(parse|read|load|prepare|preprocess|process|get)(the|puzzle)?(input|data|file|lines)|parse|prepare'

  module_function

  def plain
    text = File.read(INPUT)
    case FORM.split('-').last
    when 'lines' then text.lines(chomp: true)
    when 'numbers' then text.scan(/-?\d+/).map(&:to_i)
    when 'path' then INPUT
    else text
    end
  end

  # The name of a method of the solution's own that the instances of `owner` have.
  def find(owner, pattern)
    (owner.instance_methods + owner.private_instance_methods).find do |name|
      name.to_s.downcase.delete('_').match?(/\A(#{pattern})\z/) &&
        owner.instance_method(name).source_location&.first&.start_with?(ROOT)
    end
  end

  def pass(method, signature = method)
    return method.call if signature.parameters.none? { |kind, _| %i[req opt].include?(kind) }

    signature.arity > 1 ? method.call(*yield) : method.call(yield)
  end

  # What makes an object that has such a method: the top level, a module, or an instance of a class.
  def maker(pattern)
    return -> { Object.new } if find(Object, pattern)

    OWN.each do |owner|
      return -> { owner } if find(owner.singleton_class, pattern)
      next unless find(owner, pattern)
      return -> { Object.new.extend(owner) } unless owner.is_a?(Class)

      return -> { pass(owner.method(:new), owner.instance_method(:initialize)) { plain } }
    end
    nil
  end

  # Each part gets a fresh input and a fresh object, since the other may have changed its own.
  def solve(pattern)
    object = maker(pattern).call
    parse = FORM.start_with?('parsed') && find(object.singleton_class, PARSE)
    pass(object.method(find(object.singleton_class, pattern))) { parse ? pass(object.method(parse)) { plain } : plain }
  end

  def report(part, answer)
    puts "Part #{part}:#{answer.to_s.include?("\n") ? "\n" : ' '}#{answer}" unless answer.nil?
  end

  # What the file prints as it loads is no answer to this input.
  known = ObjectSpace.each_object(Module).to_a
  $stdout = $stderr
  TOPLEVEL_BINDING.eval('method(:load)').call(SOURCE)
  $stdout = STDOUT
  OWN = (ObjectSpace.each_object(Module).to_a - known).select do |it|
    it.name && Object.const_source_location(it.name)&.first == SOURCE
  end

  if PARTS.any? { |pattern| maker(pattern) }
    PARTS.each.with_index(1) { |pattern, part| report(part, maker(pattern) && solve(pattern)) }
  elsif maker(BOTH)
    answers = solve(BOTH)
    answers = answers.values if answers.is_a?(Hash)
    answers.is_a?(Array) ? answers.first(2).each.with_index(1) { |it, part| report(part, it) } : puts(answers)
  else
    abort 'it has no function such as part1'
  end
end
